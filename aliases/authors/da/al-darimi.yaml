id: al-darimi
name:
  ar: الدارمي
  en: al-Darimi
  translit: al-Dārimī
born: 181
died: 255
prominence: 4
tradition: sunni
fields:
  - traditionist
regions:
  - central-asia
aliases:
  full:
    - عبد الله بن عبد الرحمن بن الفضل بن بهرام
  kunya:
    - أبو محمد
  nisba:
    - الدارمي
    - السمرقندي
    - التميمي
ids:
  shamela: 224
  openiti: 0255CabdAllahDarimi
  wikidata: Q3012690
  tdv: darimi-abdullah-b-abdurrahman
note: Traditionist of Samarqand and author of the Sunan, not Uthman ibn Sa'id al-Darimi.
sources:
  - work: kahhala
    at: 6/71
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/441
    for:
      - name
      - died
  - work: taqrib
    at: "3434"
    for:
      - name
      - died
  - work: tdv
    at: darimi-abdullah-b-abdurrahman
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
