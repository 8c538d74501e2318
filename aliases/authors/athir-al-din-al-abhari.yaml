id: athir-al-din-al-abhari
name:
  ar: أثير الدين الأبهري
  en: Athir al-Din al-Abhari
died: about 663
prominence: 3
aliases:
  known-as:
    - الأبهري
  full:
    - المفضل بن عمر
  laqab:
    - أثير الدين
  nisba:
    - الأبهري
review:
  status: model-labelled
