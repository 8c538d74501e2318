- id: qawaid-al-ahkam-fi-masalih-al-anam
  name:
    ar: قواعد الأحكام في مصالح الأنام
    en: Qawa'id al-Ahkam fi Masalih al-Anam
  genres:
    - legal-maxims
    - usul-al-fiqh
  prominence: 4
  aliases:
    short-title:
      - قواعد الأحكام
    popular-name:
      - القواعد الكبرى
  editions:
    - shamela: 8608
  review:
    status: model-labelled

- id: al-fawaid-fi-ikhtisar-al-maqasid
  name:
    ar: الفوائد في اختصار المقاصد
    en: al-Fawa'id fi Ikhtisar al-Maqasid
  genres:
    - legal-maxims
  prominence: 2
  aliases:
    popular-name:
      - القواعد الصغرى
  editions:
    - shamela: 6291
  relations:
    abridgement-of:
      - qawaid-al-ahkam-fi-masalih-al-anam
  review:
    status: model-labelled

- id: tafsir-al-izz-ibn-abd-al-salam
  name:
    ar: تفسير العز بن عبد السلام
    en: Tafsir al-Izz ibn Abd al-Salam
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 5638
  relations:
    abridgement-of:
      - al-nukat-wa-al-uyun
  review:
    status: model-labelled

- id: bidayat-al-sul
  name:
    ar: بداية السول في تفضيل الرسول
    en: Bidayat al-Sul
  genres:
    - sira
  prominence: 2
  aliases:
    short-title:
      - بداية السول
    popular-name:
      - منية السول في تفضيل الرسول
  editions:
    - shamela: 348
      canonical: true
      reason: Carries the title by which the work is usually cited.
    - shamela: 30051
  review:
    status: model-labelled
