- id: ilm-usul-al-fiqh-khallaf
  name:
    ar: علم أصول الفقه
    en: Ilm Usul al-Fiqh
    translit: ʻIlm uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  translations:
    - language: fr
      title: Les Fondements du droit musulman
    - language: tr
      title: İslam Hukuk Felsefesi
    - language: id
      title: Kaidah-kaidah Hukum Islam
  editions:
    - shamela: 10767
      publisher: مكتبة الدعوة
      canonical: true
      reason: The textbook by itself, without the appended history of legislation.
    - shamela: 12380
      publisher: مطبعة المدني
  sources:
    - work: kahhala
      at: 6/221
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-al-ahwal-al-shakhsiyya
  name:
    ar: أحكام الأحوال الشخصية في الشريعة الإسلامية
    en: Ahkam al-Ahwal al-Shakhsiyya
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 8631
      publisher: دار الكتب المصرية
      place: القاهرة
      year: 1357/1938
  review:
    status: model-labelled

- id: al-siyasa-al-shariyya-fi-al-shuun-al-dusturiyya
  name:
    ar: السياسة الشرعية في الشئون الدستورية والخارجية والمالية
    en: al-Siyasa al-Shar'iyya fi al-Shu'un al-Dusturiyya
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 8678
      publisher: دار القلم
      year: 1408/1988
  review:
    status: model-labelled

- id: masadir-al-tashri-al-islami-fima-la-nass-fihi
  name:
    ar: مصادر التشريع الإسلامي فيما لا نص فيه
    en: Masadir al-Tashri al-Islami fima La Nass fihi
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 6/221
      for:
        - author
      says:
        name: مصادر التشريع فيما لا نص فيه
  review:
    status: model-labelled

- id: nur-min-al-quran-al-karim
  name:
    ar: نور من القرآن الكريم
    en: Nur min al-Qur'an al-Karim
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 6/221
      for:
        - name
        - author
  review:
    status: model-labelled
