- id: al-dua-wa-manzilatuhu-min-al-aqida-al-islamiyya
  name:
    ar: الدعاء ومنزلته من العقيدة الإسلامية
    en: al-Du'a wa-Manzilatuhu min al-Aqida al-Islamiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1201
      publisher: مكتبة الرشد
      year: 1417/1996
      volumes: 2
  review:
    status: model-labelled
