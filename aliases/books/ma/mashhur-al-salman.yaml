- id: al-salafiyyun-wa-qadiyyat-filastin
  name:
    ar: السلفيون وقضية فلسطين في واقعنا المعاصر
    en: al-Salafiyyun wa-Qadiyyat Filastin
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1691
      publisher: مركز بيت المقدس للدراسات التوثيقية
      year: 1423/2002
  review:
    status: model-labelled

- id: al-iraq-fi-ahadith-wa-athar-al-fitan
  name:
    ar: العراق في أحاديث وآثار الفتن
    en: al-Iraq fi Ahadith wa-Athar al-Fitan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 3346
      publisher: مكتبة الفرقان
      place: دبي
      year: 1425/2004
      volumes: 1
  review:
    status: model-labelled

- id: al-qawl-al-mubin-fi-akhta-al-musallin
  name:
    ar: القول المبين في أخطاء المصلين
    en: al-Qawl al-Mubin fi Akhta al-Musallin
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 8855
      publisher: دار ابن القيم
      year: 1416/1996
  review:
    status: model-labelled

- id: al-hilal-mashhur-al-salman
  name:
    ar: الهلال
    en: al-Hilal
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 217
  review:
    status: model-labelled
