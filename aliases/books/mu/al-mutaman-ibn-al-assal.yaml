- id: majmu-usul-al-din
  name:
    ar: مجموع أصول الدين
    en: Majmu Usul al-Din
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: al-sullam-al-muqaffa-wa-al-dhahab-al-musaffa
  name:
    ar: السلم المقفى والذهب المصفى
    en: al-Sullam al-Muqaffa wa-l-Dhahab al-Musaffa
    translit: al-Sullam al-muqaffá wa-al-dhahab al-muṣaffá
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: fihrist
      at: work_4187
      for:
        - name
        - author
  review:
    status: model-labelled
