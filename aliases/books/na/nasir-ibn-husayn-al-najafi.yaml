- id: al-jadawil-al-nuraniyya
  name:
    ar: الجداول النورانية لتسهيل استخراج الآيات القرآنية
    en: al-Jadawil al-Nuraniyya li-Tashil Istikhraj al-Ayat al-Qur'aniyya
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 13/69
      for:
        - name
        - author
  review:
    status: model-labelled
