id: abd-al-rahim-al-qarah-hisari
name:
  ar: عبد الرحيم القره حصاري
  en: Abd al-Rahim al-Qarah Hisari
  translit: ʻAbd al-Raḥīm al-Qarah Ḥiṣārī
died: after 888
prominence: 1
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Abdürrahim Karahisârî
ids:
  tdv: abdurrahim-karahisari
sources:
  - work: tdv
    at: abdurrahim-karahisari
    for:
      - name
review:
  status: model-labelled
