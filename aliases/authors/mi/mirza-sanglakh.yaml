id: mirza-sanglakh
name:
  ar: ميرزا سنگلاخ
  en: Mirza Sanglakh
  translit: Mīrzā Sanglākh
died: 1294
prominence: 2
fields:
  - poet
regions:
  - iran
aliases:
  ism:
    - محمد علي
  nisba:
    - الخراساني
ids:
  tdv: mirza-senglah
sources:
  - work: tdv
    at: mirza-senglah
    for:
      - name
      - died
review:
  status: model-labelled
