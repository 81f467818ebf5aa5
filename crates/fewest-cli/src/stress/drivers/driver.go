// Calls a Go solution. protocol.rs says how. `fewestEntry` is written for each problem, and the
// other names are long so that they cannot clash with the solution's.

package main

import (
	fewestBufio "bufio"
	fewestJSON "encoding/json"
	fewestOS "os"
	fewestReflect "reflect"
	fewestDebug "runtime/debug"
	fewestStrings "strings"
)

// This never returns, so a main of the solution's own does not run.
func init() {
	requests, replies := fewestJSON.NewDecoder(fewestBufio.NewReader(fewestOS.Stdin)), fewestOS.Stdout
	fewestOS.Stdin, fewestOS.Stdout = nil, nil
	fewestDebug.SetMaxStack(256 << 20)
	function := fewestReflect.ValueOf(fewestEntry)
	reply := map[string]any{}
	if function.Type().NumIn() != fewestParameters {
		reply["refusal"] = "signature"
	}
	for {
		line, _ := fewestJSON.Marshal(reply)
		replies.WriteString("\x1efewest" + string(line) + "\n")
		given := make([]any, fewestParameters)
		for nth := range given {
			if requests.Decode(&given[nth]) != nil {
				fewestOS.Exit(0)
			}
		}
		reply = fewestCall(function, given)
	}
}

func fewestCall(function fewestReflect.Value, given []any) (reply map[string]any) {
	var arguments []fewestReflect.Value
	defer func() {
		if fault := recover(); fault != nil && len(arguments) < len(given) {
			reply = map[string]any{"refusal": "signature"}
		} else if fault != nil {
			reply = map[string]any{"crash": fewestDescribe(fault)}
		}
	}()
	for nth, value := range given {
		arguments = append(arguments, fewestTyped(value, function.Type().In(nth)))
	}
	results := append(function.Call(arguments), arguments[0])
	if fewestIsInPlace {
		results[0] = arguments[0]
	}
	return map[string]any{"answer": fewestPlain(results[0])}
}

// fewestTyped is a value of JSON as one of the type `wanted`.
func fewestTyped(value any, wanted fewestReflect.Type) fewestReflect.Value {
	if items, isList := value.([]any); isList {
		slice := fewestReflect.MakeSlice(wanted, len(items), len(items))
		for nth, item := range items {
			slice.Index(nth).Set(fewestTyped(item, wanted.Elem()))
		}
		return slice
	}
	if word, isWord := value.(string); isWord && wanted.Kind() != fewestReflect.String {
		value = word[0]
	}
	return fewestReflect.ValueOf(value).Convert(wanted)
}

// fewestPlain is the value with each byte as a string, as LeetCode shows a board.
func fewestPlain(value fewestReflect.Value) any {
	switch value.Kind() {
	case fewestReflect.Uint8:
		return string(rune(value.Uint()))
	case fewestReflect.Slice:
		items := []any{}
		for nth := 0; nth < value.Len(); nth++ {
			items = append(items, fewestPlain(value.Index(nth)))
		}
		return items
	}
	return value.Interface()
}

// fewestDescribe is a panic, and the first few places in the solution that led to it.
func fewestDescribe(fault any) string {
	lines := []string{"panic"}
	if err, isError := fault.(error); isError {
		lines[0] += ": " + err.Error()
	} else if words, isText := fault.(string); isText {
		lines[0] += ": " + words
	}
	for _, line := range fewestStrings.Split(string(fewestDebug.Stack()), "\n") {
		if place, _, _ := fewestStrings.Cut(line, " +0x"); fewestStrings.Contains(place, "solution.go:") && len(lines) <= 8 {
			lines = append(lines, "    at "+fewestStrings.TrimSpace(place))
		}
	}
	return fewestStrings.Join(lines, "\n")
}
