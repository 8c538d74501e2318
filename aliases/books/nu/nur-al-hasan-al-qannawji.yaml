- id: al-rahma-al-muhdat
  name:
    ar: الرحمة المهداة إلى من يريد زيادة العلم على أحاديث المشكاة
    en: al-Rahma al-Muhdat ila man Yuridu Ziyadat al-Ilm ala Ahadith al-Mishkat
    translit: al-Raḥmah al-muhdāh ilá man yurīdu ziyādat al-ʻilm ʻalá aḥādīth al-Mishkāh
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 13/119
      for:
        - name
        - author
  review:
    status: model-labelled
