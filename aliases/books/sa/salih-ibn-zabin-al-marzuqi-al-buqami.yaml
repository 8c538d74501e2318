- id: al-ittijar-fi-al-umlat
  name:
    ar: الاتجار في العملات عبر وسائل الاتصال الحديثة
    en: al-Ittijar fi al-Umlat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1358
      publisher: مكتبة الرشد
      place: الرياض
      year: 1445
  review:
    status: model-labelled

- id: al-shamil-fi-zakat-al-ashum
  name:
    ar: الشامل في زكاة الأسهم واستثمار أموال الزكاة
    en: al-Shamil fi Zakat al-Ashum
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1155
      publisher: مكتبة الرشد
      place: الرياض
      year: 1443
  review:
    status: model-labelled

- id: hudud-hurriyyat-al-fikr
  name:
    ar: حدود حرية الفكر في الشريعة الإسلامية
    en: Hudud Hurriyyat al-Fikr
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 1357
      publisher: مكتبة الرشد
      place: الرياض
      year: 2023 CE
  review:
    status: model-labelled

- id: rabt-al-duyun-wa-al-iltizamat-al-ajila
  name:
    ar: ربط الديون والالتزامات الآجلة بالذهب أو الفضة أو بسلة من العملات أو بمستوى الأسعار وحكمه شرعا
    en: Rabt al-Duyun wa-l-Iltizamat al-Ajila
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1236
      publisher: مكتبة الرشد
      place: الرياض
      year: 1444
  review:
    status: model-labelled

- id: sharikat-al-aqd-fi-al-shar-al-islami
  name:
    ar: شركات العقد في الشرع الإسلامي
    en: Sharikat al-Aqd fi al-Shar al-Islami
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1238
      publisher: مكتبة الرشد
      place: الرياض
      year: 1444
  review:
    status: model-labelled
