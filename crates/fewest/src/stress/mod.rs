//! Finding an input on which a program is wrong.
