id: hidayat-allah-al-bistami
name:
  ar: هداية الله البسطامي
  en: Hidayat Allah al-Bistami
  translit: Hidāyat Allāh al-Bisṭāmī
died: 1281
prominence: 1
tradition: twelver
regions:
  - khurasan
aliases:
  full:
    - هداية الله بن عبد الله
sources:
  - work: kahhala
    at: 13/145
    for:
      - name
      - died
  - work: hadiyya
    at: 2/507
    for:
      - name
      - died
review:
  status: model-labelled
