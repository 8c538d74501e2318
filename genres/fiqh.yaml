id: fiqh
name:
  ar: الفقه
  en: Islamic Law
  translit: al-Fiqh
prominence: 5
aliases:
  known-as:
    - الفقه الإسلامي
    - Jurisprudence
    - Islamic jurisprudence
    - Law
    - İslam hukuku
    - Hukum Islam
    - Droit musulman
    - Islamisches Recht
    - Фикх
note: The law of every school. Legal theory is a subject of its own.
review:
  status: model-labelled
