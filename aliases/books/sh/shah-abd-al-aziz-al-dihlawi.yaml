- id: al-tuhfa-al-ithna-ashariyya
  name:
    ar: التحفة الاثنا عشرية
    en: al-Tuhfa al-Ithna Ashariyya
    translit: al-Tuḥfah al-Ithnā ʻAsharīyah
  language: fa
  genres:
    - sects
  prominence: 3
  aliases:
    popular-name:
      - التحفة الاثني عشرية
  sources:
    - work: idah
      at: 1/237
      for:
        - author
    - work: hadiyya
      at: 1/585
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bustan-al-muhaddithin
  name:
    ar: بستان المحدثين
    en: Bustan al-Muhaddithin
  language: fa
  genres:
    - bibliography
    - biography
  prominence: 2
  aliases:
    english-title:
      - The Garden of the Hadith Scholars
  sources:
    - work: idah
      at: 1/182
      for:
        - name
        - author
    - work: hadiyya
      at: 1/585
      for:
        - name
        - author
    - work: kahhala
      at: 5/243
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-aziz-fi-tafsir-al-quran
  name:
    ar: فتح العزيز في تفسير القرآن
    en: Fath al-Aziz fi Tafsir al-Qur'an
    translit: Fatḥ al-ʻAzīz fī tafsīr al-Qurʼān
  language: fa
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - تفسير عزيزي
  sources:
    - work: hadiyya
      at: 1/585
      for:
        - name
        - author
    - work: idah
      at: 2/166
      for:
        - name
        - author
    - work: kahhala
      at: 5/243
      for:
        - name
        - author
    - work: fihrist
      at: work_7863
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
