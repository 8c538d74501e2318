id: mikhail-nuayma
name:
  ar: ميخائيل نعيمة
  en: Mikha'il Nu'ayma
  translit: Mīkhāʼīl Nuʻaymah
born: 1307
died: 1408
prominence: 4
fields:
  - litterateur
  - poet
regions:
  - syria
  - americas
aliases:
  exonym:
    - Mikhail Naimy
sources:
  - work: takmila
    at: "594"
    for:
      - name
      - born
      - died
review:
  status: model-labelled
