- id: al-riyad-al-badia
  name:
    ar: الرياض البديعة في أصول الدين وبعض فروع الشريعة
    en: al-Riyad al-Badi'a fi Usul al-Din wa-Ba'd Furu al-Shari'a
  genres:
    - shafii-fiqh
    - creed
  prominence: 2
  aliases:
    short-title:
      - الرياض البديعة
  sources:
    - work: kahhala
      at: 10/49
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-awamm-ila-marifat-al-iman-wa-l-islam
  name:
    ar: هداية العوام إلى معرفة الإيمان والإسلام
    en: Hidayat al-Awamm ila Ma'rifat al-Iman wa-l-Islam
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 10/49
      for:
        - name
        - author
  review:
    status: model-labelled
