id: badr-al-din-al-muzaffar-al-balabakki
name:
  ar: بدر الدين المظفر البعلبكي
  en: Badr al-Din al-Muzaffar al-Ba'labakki
  translit: Badr al-Dīn al-Muẓaffar al-Baʻlabakkī
died: 7th century
prominence: 1
fields:
  - physician
regions:
  - syria
aliases:
  full:
    - المظفر بن عبد الرحمن بن إبراهيم
sources:
  - work: kahhala
    at: 12/299
    for:
      - name
    says:
      died: alive in 645
  - work: hadiyya
    at: 2/464
    for:
      - name
    says:
      died: 650
review:
  status: model-labelled
