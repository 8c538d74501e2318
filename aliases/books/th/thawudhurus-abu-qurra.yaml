- id: maymar-fi-wujud-al-khaliq
  name:
    ar: ميمر في وجود الخالق والدين القويم
    en: Maymar fi Wujud al-Khaliq
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
