- id: al-durr-al-munaddad-al-kamil-khalil-al-ayyubi
  name:
    ar: الدر المنضد للكامل خليل الأيوبي
    en: al-Durr al-Munaddad li-l-Kamil Khalil al-Ayyubi
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 4/111
      for:
        - name
        - author
  review:
    status: model-labelled
