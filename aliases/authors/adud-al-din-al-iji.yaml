id: adud-al-din-al-iji
name:
  ar: عضد الدين الإيجي
  en: Adud al-Din al-Iji
died: 756
prominence: 3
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
review:
  status: model-labelled
