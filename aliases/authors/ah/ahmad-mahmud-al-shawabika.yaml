id: ahmad-mahmud-al-shawabika
name:
  ar: أحمد محمود الشوابكة
  en: Ahmad Mahmud al-Shawabika
prominence: 1
ids:
  shamela: 3046
review:
  status: model-labelled
