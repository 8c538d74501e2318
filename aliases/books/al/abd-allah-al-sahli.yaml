- id: ahkam-al-lams-fi-al-tahara
  name:
    ar: أحكام اللمس في الطهارة
    en: Ahkam al-Lams fi al-Tahara
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12179
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: al-ishtirak-al-mutaammad-fi-al-jinaya
  name:
    ar: الاشتراك المتعمد في الجناية على النفس بالقتل أو الجرح
    en: al-Ishtirak al-Muta'ammad fi al-Jinaya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12140
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423
  review:
    status: model-labelled

- id: al-qawl-al-ahmad-fi-ahkam-hurmat-al-masjid
  name:
    ar: القول الأحمد في أحكام حرمة المسجد
    en: al-Qawl al-Ahmad fi Ahkam Hurmat al-Masjid
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12143
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1424/2004
  review:
    status: model-labelled
