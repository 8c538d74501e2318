id: al-baqillani
name:
  ar: الباقلاني
  en: al-Baqillani
  translit: al-Bāqillānī
born: about 338
died: 403
prominence: 4
school: maliki
tradition: sunni
theology: ashari
fields:
  - theologian
  - legal-theorist
regions:
  - iraq
aliases:
  known-as:
    - ابن الباقلاني
    - القاضي أبو بكر الباقلاني
  full:
    - محمد بن الطيب بن محمد بن جعفر
  kunya:
    - أبو بكر
  nisba:
    - الباقلاني
    - البصري
    - المالكي
    - الأشعري
ids:
  shamela: 15
  openiti: 0403AbuBakrBaqillani
  wikidata: Q2608002
  viaf: "54946644"
  tdv: bakillani
note: Ash'ari theologian and Maliki judge of Baghdad.
sources:
  - work: kahhala
    at: 10/109
    for:
      - name
      - died
    says:
      born: 338
  - work: hadiyya
    at: 2/59
    for:
      - name
      - died
  - work: tdv
    at: bakillani
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
