- id: al-aqida-al-tahawiyya
  name:
    ar: العقيدة الطحاوية
    en: al-Aqida al-Tahawiyya
  genres:
    - creed
  prominence: 5
  aliases:
    short-title:
      - الطحاوية
    full-title:
      - بيان اعتقاد أهل السنة والجماعة
    popular-name:
      - متن العقيدة الطحاوية
      - عقيدة الطحاوي
      - متن الطحاوية
    english-title:
      - The Creed of Imam al-Tahawi
  editions:
    - shamela: 9568
  review:
    status: model-labelled

- id: sharh-maani-al-athar
  name:
    ar: شرح معاني الآثار
    en: Sharh Ma'ani al-Athar
  genres:
    - hadith-collections
    - hanafi-fiqh
  prominence: 4
  primary_hadith: true
  aliases:
    short-title:
      - معاني الآثار
    popular-name:
      - طحاوي شريف
  editions:
    - shamela: 21108
      publisher: مصر
      canonical: true
      reason: The four-volume Egyptian printing, whose pages are usually cited.
    - shamela: 1547
      editor: البهرائجي
  review:
    status: model-labelled

- id: sharh-mushkil-al-athar
  name:
    ar: شرح مشكل الآثار
    en: Sharh Mushkil al-Athar
  genres:
    - hadith-collections
    - hadith-commentary
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - مشكل الآثار
    full-title:
      - بيان مشكل الآثار
  editions:
    - shamela: 22547
  review:
    status: model-labelled

- id: mukhtasar-al-tahawi
  name:
    ar: مختصر الطحاوي
    en: Mukhtasar al-Tahawi
  genres:
    - hanafi-fiqh
  prominence: 3
  note: "Shamela has no separate copy, but has a commentary on it: Sharh Mukhtasar al-Tahawi."
  review:
    status: model-labelled

- id: ahkam-al-quran-al-tahawi
  name:
    ar: أحكام القرآن
    en: Ahkam al-Quran
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 10765
  review:
    status: model-labelled
