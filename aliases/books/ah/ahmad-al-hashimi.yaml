- id: jawahir-al-balagha
  name:
    ar: جواهر البلاغة في المعاني والبيان والبديع
    en: Jawahir al-Balagha
    translit: Jawāhir al-balāghah fī al-maʻānī wa-al-bayān wa-al-badīʻ
  genres:
    - rhetoric
  prominence: 3
  aliases:
    short-title:
      - جواهر البلاغة
  editions:
    - shamela: 9256
      editor: يوسف الصميلي
      publisher: المكتبة العصرية
      place: بيروت
  ids:
    openiti: 1362AhmadHashimi.JawahirBalagha
  review:
    status: model-labelled

- id: jawahir-al-adab-al-hashimi
  name:
    ar: جواهر الأدب في أدبيات وإنشاء لغة العرب
    en: Jawahir al-Adab
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - جواهر الأدب
  editions:
    - shamela: 21505
  ids:
    openiti: 1362AhmadHashimi.JawahirAdab
  review:
    status: model-labelled

- id: al-sihr-al-halal
  name:
    ar: السحر الحلال في الحكم والأمثال
    en: al-Sihr al-Halal
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 6903
  review:
    status: model-labelled

- id: mizan-al-dhahab
  name:
    ar: ميزان الذهب في صناعة شعر العرب
    en: Mizan al-Dhahab fi Sina'at Shi'r al-Arab
    translit: Mīzān al-dhahab fī ṣināʻat shiʻr al-ʻArab
  genres:
    - prosody
  prominence: 1
  ids:
    openiti: 1362AhmadHashimi.MizanDhahab
  sources:
    - work: openiti
      at: 1362AhmadHashimi.MizanDhahab
      for:
        - name
        - author
  review:
    status: model-labelled
