id: hasan-al-sabbah
name:
  ar: حسن الصباح
  en: Hasan al-Sabbah
  translit: Ḥasan al-Ṣabbāḥ
died: 518
prominence: 3
tradition: ismaili
theology: ismaili
regions:
  - iran
ids:
  tdv: hasan-sabbah
sources:
  - work: tdv
    at: hasan-sabbah
    for:
      - name
      - died
review:
  status: model-labelled
