- id: ahmad-urabi-al-zaim-al-muftara-alayhi
  name:
    ar: أحمد عرابي الزعيم المفترى عليه
    en: Ahmad Urabi al-Za'im al-Muftara Alayhi
    translit: Aḥmad ʻUrābī al-zaʻīm al-muftará ʻalayhi
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 1380MahmudKhafif.AhmadCurabiZacimMuftaraCalayhi
  sources:
    - work: openiti
      at: 1380MahmudKhafif.AhmadCurabiZacimMuftaraCalayhi
      for:
        - name
        - author
  review:
    status: model-labelled
