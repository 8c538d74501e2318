id: muhyi-al-din-abd-al-hamid
name:
  ar: محمد محيي الدين عبد الحميد
  en: Muhammad Muhyi al-Din Abd al-Hamid
died: 1392
prominence: 3
aliases:
  known-as:
    - محيي الدين عبد الحميد
review:
  status: model-labelled
