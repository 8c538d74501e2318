- id: tafsir-al-quran-al-karim-wa-irabuhu-wa-bayanuhu
  name:
    ar: تفسير القرآن الكريم وإعرابه وبيانه
    en: Tafsir al-Qur'an al-Karim wa-I'rabuhu wa-Bayanuhu
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 30271
      year: 1430/2009
      volumes: 10
  review:
    status: model-labelled

- id: fath-al-kabir-al-mutaal
  name:
    ar: فتح الكبير المتعال إعراب المعلقات العشر الطوال
    en: Fath al-Kabir al-Muta'al
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 151017
      publisher: مكتبة السوادي
      place: جدة
      year: 1409/1989
      volumes: 2
  relations:
    commentary-on:
      - al-muallaqat
  review:
    status: model-labelled
