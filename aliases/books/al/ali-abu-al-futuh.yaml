- id: al-sharia-al-islamiyya-wa-l-qawanin-al-wadiyya-ali-abu-al-futuh
  name:
    ar: الشريعة الإسلامية والقوانين الوضعية لعلي أبو الفتوح
    en: al-Shari'a al-Islamiyya wa-l-Qawanin al-Wad'iyya li-Ali Abu al-Futuh
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 7/22
      for:
        - name
        - author
  review:
    status: model-labelled
