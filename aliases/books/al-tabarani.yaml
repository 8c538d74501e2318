- id: al-mujam-al-kabir
  name:
    ar: المعجم الكبير
    en: al-Mu'jam al-Kabir
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  aliases:
    popular-name:
      - معجم الطبراني الكبير
      - الطبراني في الكبير
  editions:
    - shamela: 1733
      editor: حمدي السلفي
      canonical: true
      reason: The usually cited edition; the other rows hold only volumes recovered later.
    - shamela: 1353
      supplement: true
    - shamela: 1428
      supplement: true
  review:
    status: model-labelled

- id: al-mujam-al-awsat
  name:
    ar: المعجم الأوسط
    en: al-Mu'jam al-Awsat
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  aliases:
    popular-name:
      - معجم الطبراني الأوسط
      - الطبراني في الأوسط
  editions:
    - shamela: 28171
      canonical: true
      reason: The only row with the whole book; the others hold parts of it.
    - shamela: 541
    - shamela: 232
  review:
    status: model-labelled

- id: al-mujam-al-saghir
  name:
    ar: المعجم الصغير
    en: al-Mu'jam al-Saghir
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    popular-name:
      - معجم الطبراني الصغير
  editions:
    - shamela: 13068
  review:
    status: model-labelled

- id: musnad-al-shamiyyin
  name:
    ar: مسند الشاميين
    en: Musnad al-Shamiyyin
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 13162
  review:
    status: model-labelled

- id: al-dua-al-tabarani
  name:
    ar: كتاب الدعاء
    en: Kitab al-Du'a
  genres:
    - hadith-collections
    - piety
  prominence: 2
  editions:
    - shamela: 13016
  review:
    status: model-labelled

- id: makarim-al-akhlaq-al-tabarani
  name:
    ar: مكارم الأخلاق
    en: Makarim al-Akhlaq
  genres:
    - piety
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 9324
  review:
    status: model-labelled
