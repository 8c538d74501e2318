- id: hadith-abi-al-tahir-al-dhuhli
  name:
    ar: حديث أبي الطاهر الذهلي انتقاء الدارقطني
    en: Hadith Abi al-Tahir al-Dhuhli
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13097
      editor: حمدي عبد المجيد السلفي
      publisher: دار الخلفاء للكتاب الإسلامي
      place: الكويت
      year: 1406
      canonical: true
      reason: Part 23; the other row holds another part.
    - shamela: 30375
      supplement: true
  review:
    status: model-labelled
