- id: wasilat-al-tullab-li-marifat-amal-al-layl-wa-l-nahar-bi-tariq-al-hisab
  name:
    ar: وسيلة الطلاب لمعرفة أعمال الليل والنهار بطريق الحساب
    en: Wasilat al-Tullab li-Ma'rifat A'mal al-Layl wa-l-Nahar bi-Tariq al-Hisab
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 13/226
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-salik-al-muhtaj
  name:
    ar: إرشاد السالك المحتاج إلى بيان أفعال المعتمر والحاج
    en: Irshad al-Salik al-Muhtaj ila Bayan Af'al al-Mu'tamir wa-l-Hajj
  genres:
    - maliki-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 13/226
      for:
        - author
      says:
        name: ارشاد السالك المحتاج إلى بيان المعتمر والحاج
  review:
    status: model-labelled
