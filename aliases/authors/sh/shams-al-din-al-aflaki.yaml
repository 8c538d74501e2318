id: shams-al-din-al-aflaki
name:
  ar: شمس الدين الأفلاكي
  en: Shams al-Din al-Aflaki
died: 761
prominence: 2
regions:
  - anatolia
aliases:
  ism:
    - أحمد
  regional:
    - Ahmed Eflâkî
ids:
  tdv: ahmed-eflaki
sources:
  - work: hadiyya
    at: 1/109
    says:
      died: 745
  - work: tdv
    at: ahmed-eflaki
    for:
      - died
review:
  status: model-labelled
