- id: fadl-al-salat-ala-al-nabi
  name:
    ar: فضل الصلاة على النبي
    en: Fadl al-Salat ala al-Nabi
  genres:
    - hadith-collections
    - piety
  prominence: 2
  editions:
    - shamela: 1462
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 684
  review:
    status: model-labelled

- id: ahkam-al-quran-ismail-al-qadi
  name:
    ar: أحكام القرآن
    en: Ahkam al-Qur'an
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 6206
  review:
    status: model-labelled
