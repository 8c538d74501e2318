id: usul-al-fiqh
name:
  ar: أصول الفقه
  en: Legal theory
  translit: Usul al-Fiqh
prominence: 4
within: fiqh
review:
  status: model-labelled
