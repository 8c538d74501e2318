- id: ghayat-al-maram
  name:
    ar: غاية المرام في رجال البخاري إلى سيد الأنام
    en: Ghayat al-Maram fi Rijal al-Bukhari ila Sayyid al-Anam
    translit: Ghāyat al-marām fī rijāl al-Bukhārī ilá Sayyid al-anām
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/228
      for:
        - name
        - author
    - work: kahhala
      at: 9/297
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-mardiyya-fi-al-masail-al-shamiyya
  name:
    ar: التحفة المرضية في المسائل الشامية
    en: al-Tuhfa al-Mardiyya fi al-Masa'il al-Shamiyya
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: kahhala
      at: 9/297
      for:
        - name
        - author
    - work: hadiyya
      at: 2/228
      for:
        - name
        - author
  review:
    status: model-labelled
