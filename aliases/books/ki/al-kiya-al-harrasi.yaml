- id: ahkam-al-quran-al-harrasi
  name:
    ar: أحكام القرآن
    en: Ahkam al-Qur'an
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 23582
      editor: موسى محمد علي وعزة عبد عطية
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1405
  ids:
    openiti: 0504IbnMuhammadCimadDinTabari.AhkamQuran
  sources:
    - work: kahhala
      at: 7/220
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taliqa-fi-usul-al-fiqh
  name:
    ar: التعليقة في أصول الفقه
    en: al-Ta'liqa fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 30163
  sources:
    - work: kashf
      at: 1/423
      for:
        - author
    - work: kahhala
      at: 7/220
      for:
        - author
  review:
    status: model-labelled

- id: lawami-al-dalail
  name:
    ar: لوامع الدلائل في زوايا المسائل
    en: Lawami al-Dala'il fi Zawaya al-Masa'il
    translit: Lawāmiʻ al-dalāʼil fī zawāyā al-masāʼil
  genres:
    - general-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1569
      for:
        - name
        - author
    - work: hadiyya
      at: 1/694
      for:
        - name
        - author
    - work: kahhala
      at: 7/220
      for:
        - author
      says:
        name: لوامع الدلائل في زوايا المسلسل
  review:
    status: model-labelled

- id: shifa-al-mustarshidin
  name:
    ar: شفاء المسترشدين في مباحث المجتهدين
    en: Shifa al-Mustarshidin fi Mabahith al-Mujtahidin
    translit: Shifāʼ al-mustarshidīn fī mabāḥith al-mujtahidīn
  genres:
    - general-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1056
      for:
        - name
        - author
    - work: hadiyya
      at: 1/694
      for:
        - name
        - author
    - work: kahhala
      at: 7/220
      for:
        - name
        - author
  review:
    status: model-labelled

- id: naqd-mufradat-al-imam-ahmad
  name:
    ar: نقض مفردات الإمام أحمد
    en: Naqd Mufradat al-Imam Ahmad
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/220
      for:
        - author
    - work: hadiyya
      at: 1/694
      for:
        - author
  review:
    status: model-labelled
