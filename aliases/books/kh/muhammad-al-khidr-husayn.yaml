- id: al-khataba-inda-al-arab
  name:
    ar: الخطابة عند العرب
    en: al-Khataba inda al-Arab
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 18428
  review:
    status: model-labelled

- id: mawsuat-al-amal-al-kamila-li-al-imam-muhammad-al-khidr-husayn
  name:
    ar: موسوعة الأعمال الكاملة للإمام محمد الخضر حسين
    en: Mawsu'at al-A'mal al-Kamila li-l-Imam Muhammad al-Khidr Husayn
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 14579
  review:
    status: model-labelled

- id: naqd-kitab-al-islam-wa-usul-al-hukm
  name:
    ar: نقض كتاب الإسلام وأصول الحكم
    en: Naqd Kitab al-Islam wa-Usul al-Hukm
    translit: Naqḍ kitāb al-Islām wa-uṣūl al-ḥukm
  genres:
    - governance
  prominence: 1
  ids:
    openiti: 1377MuhammadKhidrHusayn.NaqdKitabIslamWaUsulHukm
  sources:
    - work: kahhala
      at: 9/279
      for:
        - name
        - author
    - work: openiti
      at: 1377MuhammadKhidrHusayn.NaqdKitabIslamWaUsulHukm
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hurriyya-fi-al-islam-li-muhammad-al-khidr-husayn
  name:
    ar: الحرية في الإسلام لمحمد الخضر حسين
    en: al-Hurriyya fi al-Islam li-Muhammad al-Khidr Husayn
  genres:
    - governance
  prominence: 1
  ids:
    openiti: 1377MuhammadKhidrHusayn.HurriyyaFiIslam
  sources:
    - work: openiti
      at: 1377MuhammadKhidrHusayn.HurriyyaFiIslam
      for:
        - name
        - author
  review:
    status: model-labelled
