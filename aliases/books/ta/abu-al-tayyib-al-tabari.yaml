- id: sharh-mukhtasar-al-muzani-abu-al-tayyib-al-tabari
  name:
    ar: شرح مختصر المزني لأبي الطيب الطبري
    en: Sharh Mukhtasar al-Muzani li-Abi al-Tayyib al-Tabari
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    commentary-on:
      - mukhtasar-al-muzani
  sources:
    - work: kahhala
      at: 5/37
      for:
        - name
        - author
    - work: tdv
      at: taberi-ebut-tayyib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-furu-ibn-al-haddad-abu-al-tayyib-al-tabari
  name:
    ar: شرح فروع ابن الحداد لأبي الطيب الطبري
    en: Sharh Furu Ibn al-Haddad li-Abi al-Tayyib al-Tabari
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-muwalladat-li-ibn-al-haddad-al-misri
  sources:
    - work: kahhala
      at: 5/37
      for:
        - name
        - author
    - work: tdv
      at: taberi-ebut-tayyib
      for:
        - name
        - author
  review:
    status: model-labelled
