- id: al-muntaqa-sharh-al-muwatta
  name:
    ar: المنتقى شرح الموطأ
    en: al-Muntaqa Sharh al-Muwatta
  genres:
    - hadith-commentary
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - المنتقى
  editions:
    - shamela: 6684
  relations:
    commentary-on:
      - al-muwatta
  review:
    status: model-labelled

- id: al-ishara-fi-usul-al-fiqh
  name:
    ar: الإشارة في أصول الفقه
    en: al-Ishara fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    full-title:
      - الإشارة في معرفة الأصول
  editions:
    - shamela: 20983
      editor: محمد علي فركوس
      canonical: true
      reason: An annotated edition, and the fullest text among the rows.
    - shamela: 706
      publisher: التونسية
    - shamela: 17871
      publisher: العلمية
  review:
    status: model-labelled

- id: al-tadil-wa-al-tajrih
  name:
    ar: التعديل والتجريح
    en: al-Ta'dil wa al-Tajrih
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - التعديل والتجريح لمن خرج له البخاري في الجامع الصحيح
  editions:
    - shamela: 5851
  review:
    status: model-labelled
