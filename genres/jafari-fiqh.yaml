id: jafari-fiqh
name:
  ar: الفقه الجعفري
  en: Ja'fari Law
  translit: al-Fiqh al-Ja'fari
prominence: 3
aliases:
  known-as:
    - فقه الإمامية
    - المذهب الجعفري
    - فقه الشيعة
    - Ja'fari jurisprudence
    - Twelver law
    - Imami law
review:
  status: model-labelled
