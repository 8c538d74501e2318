id: adud-al-din-al-iji
name:
  ar: عضد الدين الإيجي
  en: Adud al-Din al-Iji
  translit: ʻAḍud al-Dīn al-Ījī
born: about 680
died: 756
prominence: 3
school: shafii
tradition: sunni
theology: ashari
fields:
  - theologian
  - legal-theorist
regions:
  - iran
aliases:
  known-as:
    - الإيجي
    - العضد
  full:
    - عبد الرحمن بن أحمد بن عبد الغفار
  kunya:
    - أبو الفضل
  laqab:
    - عضد الدين
  nisba:
    - الإيجي
    - الشيرازي
    - الشافعي
ids:
  shamela: 1152
  openiti: 0756CadudDinIji
  wikidata: Q12227337
  viaf: "65315194"
  tdv: ici-adududdin
sources:
  - work: kahhala
    at: 5/119
    for:
      - name
      - died
      - school
    says:
      born: 708
  - work: hadiyya
    at: 1/527
    for:
      - name
      - died
    says:
      school: hanafi
  - work: tdv
    at: ici-adududdin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
