id: mirza-zadah-salim
name:
  ar: ميرزا زاده سالم
  en: Mirza Zadah Salim
  translit: Mīrzā Zādah Sālim
died: 1156
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  ism:
    - محمد أمين
  regional:
    - Mirzazâde Sâlim
ids:
  tdv: salim
sources:
  - work: tdv
    at: salim
    for:
      - name
      - died
review:
  status: model-labelled
