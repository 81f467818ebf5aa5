import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;

/**
 * Calls a Java solution. protocol.rs says how. The arguments are the folder of the
 * classes, the class, the method, the number of its parameters, and whether it answers in place.
 * The types of java.util are written out, since the solution's own classes would hide imports.
 */
final class FewestDriver {
    private static final int FRAMES_SHOWN = 8;

    private final String json;
    private int place;

    private FewestDriver(String json) {
        this.json = json;
    }

    public static void main(String[] setup) throws Exception {
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        PrintStream replies = new PrintStream(System.out, true, "UTF-8");
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
        Method method = load(setup);
        replies.println("\036fewest" + (method == null ? "{\"refusal\":\"signature\"}" : "{}"));
        for (String line; (line = requests.readLine()) != null; ) {
            if (line.equals("reload")) {
                method = load(setup);
                continue;
            }
            java.lang.reflect.Type[] types = method.getGenericParameterTypes();
            Object[] arguments = new Object[types.length];
            String[] lines = new String[types.length];
            for (int nth = 0; nth < types.length; nth++) {
                lines[nth] = nth == 0 ? line : requests.readLine();
            }
            String reply;
            try {
                for (int nth = 0; nth < types.length; nth++) {
                    arguments[nth] = new FewestDriver(lines[nth]).read(types[nth]);
                }
                Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                Object returned = method.invoke(constructor.newInstance(), arguments);
                reply = "{\"answer\":" + json(setup[4].equals("true") ? arguments[0] : returned) + "}";
            } catch (InvocationTargetException | ExceptionInInitializerError error) {
                reply = "{\"crash\":" + json(describe(error.getCause())) + "}";
            } catch (ReflectiveOperationException | RuntimeException mismatch) {
                reply = "{\"refusal\":\"signature\"}";
            }
            replies.println("\036fewest" + reply);
        }
    }

    /** The method, in a class loader of its own, so that its static fields start afresh. */
    private static Method load(String[] setup) throws Exception {
        URL[] folder = {new File(setup[0]).toURI().toURL()};
        ClassLoader loader = new URLClassLoader(folder, ClassLoader.getPlatformClassLoader());
        Method found = null;
        for (Method method : loader.loadClass(setup[1]).getDeclaredMethods()) {
            if (method.getName().equals(setup[2])
                    && method.getParameterCount() == Integer.parseInt(setup[3])
                    && (found == null || Modifier.isPublic(method.getModifiers()))) {
                found = method;
                found.setAccessible(true);
            }
        }
        return found;
    }

    private Object read(java.lang.reflect.Type type) {
        int start = place;
        if (json.charAt(start) == '"') {
            place = json.indexOf('"', start + 1) + 1;
            String word = json.substring(start + 1, place - 1);
            return type == char.class || type == Character.class ? (Object) word.charAt(0) : word;
        }
        if (json.charAt(start) != '[') {
            while (place < json.length() && Character.isDigit(json.charAt(place))) place++;
            return Integer.valueOf(json.substring(start, place));
        }
        Class<?> inArray = type instanceof Class ? ((Class<?>) type).getComponentType() : null;
        java.util.List<Object> items = new java.util.ArrayList<>();
        for (place++; json.charAt(place) != ']'; ) {
            if (json.charAt(place) == ',') place++;
            items.add(read(inArray != null ? inArray : ((ParameterizedType) type).getActualTypeArguments()[0]));
        }
        place++;
        if (inArray == null) return items;
        Object array = java.lang.reflect.Array.newInstance(inArray, items.size());
        for (int nth = 0; nth < items.size(); nth++) java.lang.reflect.Array.set(array, nth, items.get(nth));
        return array;
    }

    private static String json(Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) return "" + value;
        if (value instanceof java.util.List) return json(((java.util.List<?>) value).toArray());
        StringBuilder text = new StringBuilder();
        if (value.getClass().isArray()) {
            for (int nth = 0; nth < java.lang.reflect.Array.getLength(value); nth++) {
                text.append(nth == 0 ? "" : ",").append(json(java.lang.reflect.Array.get(value, nth)));
            }
            return "[" + text + "]";
        }
        for (char letter : value.toString().toCharArray()) {
            text.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
        }
        return "\"" + text + "\"";
    }

    /** The error, and the first few frames that are the solution's own. */
    private static String describe(Throwable error) {
        StringBuilder text = new StringBuilder(error.toString());
        int shown = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            boolean isOwn = frame.getModuleName() == null && !frame.getClassName().equals("FewestDriver");
            if (isOwn && shown++ < FRAMES_SHOWN) text.append("\n    at ").append(frame);
        }
        return text.toString();
    }
}
