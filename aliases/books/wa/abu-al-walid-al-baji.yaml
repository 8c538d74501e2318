- id: al-muntaqa-sharh-al-muwatta
  name:
    ar: المنتقى شرح الموطأ
    en: al-Muntaqa Sharh al-Muwatta
    translit: al-Muntaqá sharḥ al-Muwaṭṭaʼ
  genres:
    - hadith-commentary
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - المنتقى
  editions:
    - shamela: 6684
      publisher: مطبعة السعادة
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0474IbnKhalafBaji.MuntaqaSharhMuwatta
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
  ids:
    openiti: 0474IbnKhalafBaji.IsharaFiUsulFiqh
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
  ids:
    openiti: 0474IbnKhalafBaji.TacdilWaTajrih
  review:
    status: model-labelled

- id: al-hudud-fi-al-usul
  name:
    ar: الحدود في الأصول
    en: al-Hudud fi al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 17872
  ids:
    openiti: 0474IbnKhalafBaji.HududFiUsul
  review:
    status: model-labelled

- id: al-nasiha-al-waladiyya
  name:
    ar: النصيحة الولدية
    en: al-Nasiha al-Waladiyya
  genres:
    - piety
  prominence: 2
  aliases:
    popular-name:
      - وصية أبي الوليد الباجي لولديه
  editions:
    - shamela: 6865
      editor: إبراهيم باجس عبد المجيد
      publisher: دار الوطن
  ids:
    openiti: 0474IbnKhalafBaji.Nasiha
  review:
    status: model-labelled
