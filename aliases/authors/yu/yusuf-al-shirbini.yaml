id: yusuf-al-shirbini
name:
  ar: يوسف الشربيني
  en: Yusuf al-Shirbini
died: after 1097
prominence: 2
regions:
  - egypt
review:
  status: model-labelled
