id: abu-said-al-kudami
name:
  ar: أبو سعيد الكدمي
  en: Abu Sa'id al-Kudami
died: 4th century
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - oman
aliases:
  full:
    - محمد بن سعيد
review:
  status: model-labelled
