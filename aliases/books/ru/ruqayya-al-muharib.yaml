- id: al-ibana-an-asbab-al-iana
  name:
    ar: الإبانة عن أسباب الإعانة على صلاة الفجر وقيام الليل
    en: al-Ibana an Asbab al-I'ana
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7800
  review:
    status: model-labelled

- id: al-buka-fi-al-kitab-wa-al-sunna
  name:
    ar: البكاء في الكتاب والسنة
    en: al-Buka fi al-Kitab wa-l-Sunna
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7862
  review:
    status: model-labelled

- id: daf-iham-taarud-ahadith-al-ahkam
  name:
    ar: دفع إيهام تعارض أحاديث الأحكام في كتاب الطهارة
    en: Daf Iham Ta'arud Ahadith al-Ahkam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 7802
  review:
    status: model-labelled

- id: kayfa-takhshain-fi-al-salat
  name:
    ar: كيف تخشعين في الصلاة
    en: Kayfa Takhsha'in fi al-Salat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7288
  review:
    status: model-labelled

- id: masail-khassa-bi-al-mara
  name:
    ar: مسائل خاصة بالمرأة
    en: Masa'il Khassa bi-l-Mar'a
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 7793
      year: 1425
  review:
    status: model-labelled
