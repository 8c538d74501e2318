id: yusuf-siman-al-simani
name:
  ar: يوسف سمعان السمعاني
  en: Yusuf Sim'an al-Sim'ani
born: 1098
died: 1182
prominence: 2
tradition: christian
fields:
  - bibliographer
  - historian
regions:
  - syria
  - europe
aliases:
  nisba:
    - السمعاني
    - السرياني
    - اللبناني
  regional:
    - Giuseppe Simone Assemani
sources:
  - work: kahhala
    at: 13/303
    for:
      - name
      - born
      - died
review:
  status: model-labelled
