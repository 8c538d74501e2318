says:
  - laut

and:
  - und

ibid:
  - ebd.
hereafter:
  - im Folgenden
  - fortan
