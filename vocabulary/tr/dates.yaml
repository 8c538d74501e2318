died:
  - ö.
  - öl.
  - v.
  - vefat
  - vefatı
  - ölümü

born:
  - doğ.
  - doğumu

about:
  - yaklaşık

or:
  - veya

century:
  - yüzyıl
  - yy.
