id: jafari-fiqh
name:
  ar: الفقه الجعفري
  en: Ja'fari Law
  translit: al-Fiqh al-Ja'fari
prominence: 3
within: fiqh
aliases:
  known-as:
    - فقه الإمامية
    - المذهب الجعفري
    - فقه الشيعة
    - Ja'fari jurisprudence
    - Twelver law
    - Imami law
    - الجعفرية
    - الإمامية
    - Twelvers
    - Ja'faris
    - Ja'fari school
    - Ja'fari madhhab
    - Mazhab Ja'fari
    - Ca'ferî mezhebi
    - Джафаритский мазхаб
review:
  status: model-labelled
